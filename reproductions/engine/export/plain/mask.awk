# Overwrites the credentials in a debug log with as many x's, since a body is found by its length.
function hide(start, size,    crosses) {
  crosses = substr($0, start, size)
  gsub(/./, "x", crosses)
  $0 = substr($0, 1, start - 1) crosses substr($0, start + size)
}

# Each value that follows one of the names, up to the first of the ends.
function hide_after(names, ends,    done, size) {
  for (done = 0; match(tolower(substr($0, done + 1)), names); done += size) {
    done += RSTART + RLENGTH - 1
    size = match(substr($0, done + 1), ends) ? RSTART - 1 : length($0) - done
    if (size) hide(done + 1, size)
  }
}

BEGIN {
  for (name in ENVIRON)
    if (toupper(name) ~ /TOKEN|SECRET|PASSWORD|KEY|CREDENTIAL/ && ENVIRON[name] !~ /^(\/|true$|false$)/ && length(ENVIRON[name]) >= 6)
      secrets[ENVIRON[name]]
}

{
  for (secret in secrets)
    for (done = 0; at = index(substr($0, done + 1), secret); done += at + length(secret) - 1)
      hide(done + at, length(secret))
  hide_after("(authorization|cookie|security[-_]token|(vault|auth|private|bearer)[-_]token|(api|auth|application)[-_]key)\\\\?\"?[:=] ?\\\\?\"?", "[\"\\\\\r]| [a-z_.]+=")
  hide_after("((access|refresh|id|client|session)_?token|(client_?|secretaccess)(secret|key|assertion))\\\\?\"?[:=>] ?\\\\?\"?", "[\"\\\\<& \r]")
  print
}
