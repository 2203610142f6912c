"""Secrets that only their place gives away. Each @@ is a secret, and each %% one in base64."""

import base64
import json
import random
import string
from urllib.parse import quote

import pytest
import yaml

from reproductions.engine.terraform.hcl.tree import parse
from tests.builders import VALUE
from triage.reading.secrets import MASK, masked

HCL = [
    'locals {\n  db_password_prod = "@@"\n  password1 = "@@"\n  DBPass2 = "@@"\n  vpn_psk = "@@"\n}',
    'locals {\n  passwords = { first = "@@", second = "@@" }\n  api_keys = [\n    "@@", # old\n    "@@",\n  ]\n}',
    'locals {\n  tokens = toset(concat(["@@"], [trimspace("@@")]))\n}',
    'locals {\n  a = sensitive("@@")\n  b = sensitive({ name = "@@" })\n}',
    'locals {\n  app_password = var.stage == "production" ? "@@" : "@@"\n}',
    'locals {\n  password = coalesce(var.a, lookup(var.b, "production", "@@"))\n}',
    'locals {\n  password = (\n    var.a\n    ? "@@"\n    : "@@"\n  )\n}',
    'locals {\n  password = "${var.a}-@@"\n  secret_key = "${base64encode("@@")}"\n}',
    'locals {\n  secrets = { for it in ["a"] : it => "@@" }\n}',
    'locals {\n  stripe_key = "@@"\n  oauthClientSecretValue = "@@"\n  github_pat = "@@"\n}',
    'variable "a" {\n  default = "@@"\n  validation {\n    condition = true\n  }\n  sensitive = true\n}',
    'variable "a" {\n  sensitive = true\n  default = { b = ["@@"], name = "@@" }\n}',
    'variable "root_pw" { default = "@@" }',
    'output "a" {\n  value = "@@"\n  sensitive = true\n}',
    'locals {\n  a = "@@"\n  b = local.a\n}\nresource "a_b" "c" {\n  password = local.b\n}',
    'locals {\n  a = { b = "@@", c = "production" }\n}\nresource "a_b" "c" {\n  password = local.a["b"]\n}',
    'variable "a" {\n  default = "@@"\n}\nresource "local_sensitive_file" "c" {\n  content = var.a\n}',
    'variable "a" {\n  sensitive = true\n}\nmodule "b" {\n  source = "./b"\n  a = "@@"\n}',
    'resource "local_sensitive_file" "a" {\n  filename = "production"\n  content = <<-E\n    @@\n    @@\n  E\n}',
    'resource "aws_ssm_parameter" "a" {\n  name = "production"\n  value = "@@"\n}',
    'resource "github_actions_secret" "a" {\n  secret_name = "production"\n  plaintext_value = "@@"\n}',
    'resource "vault_generic_secret" "a" {\n  data_json = <<E\n{"a": "@@",\n "b": ["@@"]}\nE\n}',
    'resource "a_b" "c" {\n  secret_string = jsonencode({ username = "production", pin = "@@" })\n}',
    'resource "a_b" "c" {\n  secret_string = "{\\"username\\": \\"production\\", \\"a\\": \\"@@\\"}"\n}',
    'resource "kubernetes_secret" "a" {\n  data = { url = "@@" }\n  binary_data = { a = "%%" }\n}',
    'resource "kubernetes_manifest" "a" {\n  manifest = {\n    data = { a = "%%" }\n    kind = "Secret"\n  }\n}',
    'resource "helm_release" "a" {\n  set {\n    value = "@@"\n    name = "auth.rootPassword"\n  }\n}',
    'resource "a_b" "c" {\n  set_sensitive {\n    name = "production"\n    value = "@@"\n  }\n}',
    'resource "a_b" "c" {\n  env = ["A=production", "DB_PASSWORD=@@", "B_TOKEN=@@"]\n}',
    'resource "a_b" "c" {\n  user_data = "#!/bin/sh\\nexport DB_PASS=@@\\necho production"\n}',
    'resource "a_b" "c" {\n  values = [<<E\nauth:\n  password: @@\n  user: production\nE\n  ]\n}',
    'resource "a_b" "c" {\n  a = "Server=production;User Id=a;Password=@@;Encrypt=true"\n}',
    'resource "a_b" "c" {\n  # password = "@@"\n  headers = { "X-Api-Key" = "@@", Authorization = "Bearer @@" }\n}',
    'resource "aws_ssm_parameter" "a" {\n  for_each = { production = "@@" }\n  value = each.value\n}',
    'locals {\n  password_for_user = "@@"\n  password = "(@@)"\n  token = "a_b.@@"\n}',
    'import {\n  to = random_password.a\n  id = "@@"\n}',
    'resource "local_file" "deploy_token" {\n  filename = "production"\n  content = "@@"\n}',
    'resource "a_b" "c" {\n  content = <<E\n@@\nE\n  destination = "${path.module}/.db-password"\n}',
    'secret "a" {\n  value = "@@"\n}\nstage "b" {\n  value = "production"\n}',
    'locals {\n  a = <<TOKEN\n@@\nTOKEN\n  password = "@@.json"\n  api_key = "@@.key"\n}',
]
JSON = [
    '{"lease_duration": 0, "data": {"data": {"a": "@@"}, "metadata": {"by": "production"}}}',
    '{"outputs": {"db": {"value": "@@", "type": "string", "sensitive": true}}}',
    '{"db": {"sensitive": true, "type": ["object", {"a": "string"}], "value": {"a": "@@"}}}',
    '{"resources": [{"type": "random_password", "instances": [{"attributes": {"result": "@@", "id": "production"}}]}]}',
    '{"type": "a_b", "values": {"a": "@@", "b": [{"c": "@@"}], "d": "production"},'
    ' "sensitive_values": {"a": true, "b": [{"c": true}]}}',
    '{"change": {"before": {"a": "@@"}, "after": {"a": "@@"}, "before_sensitive": {"a": true},'
    ' "after_sensitive": {"a": true}}}',
    '{"attributes": {"a": "@@", "b": "production"}, "sensitive_attributes": [[{"type": "get_attr", "value": "a"}]]}',
    '{"variables": {"a": {"value": "@@"}}, "configuration": {"root": {"variables": {"a": {"sensitive": true}}}}}',
    '{"resource": {"local_sensitive_file": {"a": {"content": "@@", "filename": "production"}}}}',
    '[{"value": "@@", "name": "DB_PASSWORD"}, {"name": "STAGE", "value": "production"}]',
    '[{"ParameterKey": "DBPassword", "ParameterValue": "@@"}]',
    '{"auths": {"registry.example.com": {"auth": "%%"}}}',
    '{"kind": "Secret", "metadata": {"name": "production"}, "data": {"a": "%%"}, "stringData": {"b": "@@"}}',
    '{"kind": "SecretList", "items": [{"data": {"a": "%%"}}, {"data": {"a": "%%"}}]}',
    '[{"op": "replace", "path": "/data/a", "value": "%%"}, {"op": "add", "path": "/data", "value": {"b": "%%"}}]',
    '{"result": {"id": "production", "value": "@@"}, "success": true}',
    '{"success": true, "result": "@@"}',
    '{"schema_version": 0, "attributes": {"id": "production", "content": "@@"}}',
    '{"id": "none", "min_upper": 0, "result": "(@@"}',
    '{"auth": {"secret_id_accessor": "production", "token": "@@"}}',
]
YAML = [
    "db:\n  password: @@ # new\n  user: production",
    "password: |\n  @@\n  @@\nuser: production",
    "db:\n  - apiToken: >-\n      @@\n    user: production",
    "passwords:\n- @@\n- '@@'\nuser: production",
    'secrets:\n  a: @@\n  b:\n    c: "@@"\nuser: production',
    "env:\n  - name: DB_PASSWORD\n    value: @@\n  - name: STAGE\n    value: production",
    "data:\n  a: %%\n  b: |\n    %%\nkind: Secret\n---\nkind: ConfigMap\ndata:\n  a: production",
    "kind: Secret\nmetadata:\n  annotations:\n    last-applied-configuration: |\n"
    '      {"data":{"a":"%%"},"kind":"Secret"}\nstringData:\n  b: @@',
    "environment:\n  - MYSQL_ROOT_PASSWORD=@@\n  - STAGE=production",
    "password: two words @@",
    "password:\n  @@\nuser: production",
    "kind: Secret\ndata: {a: %%}",
    "- name: production\n  secret: true\n  value: @@",
    "db: {password: '@@', user: production}",
    "users:\n- user:\n    client-key-data: %%\n    token: @@",
    "write_files:\n- path: /etc/production/join-token\n  content: |\n    @@",
    "users:\n  production: $2b$12$@@\n  b: $6$rounds=5000$abc$@@\n  c: '{SSHA}@@'",
]
OTHERS = [
    '<input name="a" type="password" value="@@">',
    '<input value="@@" type=password>',
    '<code>password</code> = "@@"',
    "<b>api_token</b>: @@",
    "enable secret 5 @@",
    "username ann privilege 15 password 7 @@",
    "tool login --password \\\n  @@",
    "args:\n  - --client-secret\n  - @@",
    'args = [\n  "--auth-token",\n  "@@",\n]',
    *(
        'password = var.a # was "@@"',
        "token: ${A} # @@",
        "$ terraform output -raw db_password\n@@",
        "$ echo $API_KEY\n@@",
    ),
    *('> nonsensitive(local.a)\n"@@"', "Sign in as production with password @@ please", "vault kv put kv/a b=@@"),
    '│ new value for .api_token: was cty.StringVal("@@"), but\n│ now cty.StringVal("@@").',
    *("A_PASSWORD=two @@", "A_PASSWORD=#@@", "A_PASSWORD=<@@", "Cookie: a=@@; b=@@", '{"password":\n  "@@"}'),
    *('"password":cty.StringVal("@@")', "+ kind: Secret\n+ data:\n+   a: %%"),
    *("SECRET_KEY_BASE=@@", "SMTP_PW=@@", "MQ_PASSWORD=ab&@@", "ES_PASSWORD=Xy7Qw;@@", "A_PASSWORD=a(b'c#@@"),
    *("export PGPASSWORD='a @@'", "set DB_PASSWORD=@@", 'set "DB_PASSWORD=@@"', 'setx DB_PASSWORD "@@"'),
    *('$env:ARM_CLIENT_SECRET = "@@"', "ENV DB_PASSWORD @@", "ENV A=production DB_PASSWORD=@@", "ARG NPM_TOKEN=@@"),
    *("PGPASSWORD=@@ psql production", "TF_VAR_db_password=@@ terraform apply", "A_PASSWORD=${B:-@@}"),
    *("TF_TOKEN_app_terraform_io=@@", "spring.datasource.password=@@", "[a]\npassword = @@", "requirepass @@"),
    *("terraform apply -var 'db_password=@@'", "terraform apply -var=db_password=@@ -var a=production"),
    *("terraform apply -var 'passwords=[\"@@\"]'", 'terraform init -backend-config="access_key=@@"'),
    *("terraform import random_password.db @@", "tofu import 'module.a.random_password.db[0]' '@@'"),
    *("mysql -uroot -p@@", "docker login -u production -p @@", "sshpass -p '@@' ssh a", "redis-cli -h a -a @@"),
    *("az login --service-principal -u a \\\n  -p @@", "helm install --set db.password=@@,a=production"),
    *("aws configure set aws_secret_access_key @@", "a --api-token @@", "a --client-secret=@@", "vault login @@"),
    *("kubectl create secret generic a --from-literal=url=@@", "echo @@ | docker login --password-stdin"),
    *("CREATE USER a WITH PASSWORD '@@';", "CREATE USER a IDENTIFIED BY '@@';", "machine a login b password @@"),
    *("redis://:@@@cache:6379", "app:@@@tcp(db:3306)/app", "amqp://a:b@c/@@@mq/production", "https://@@@a.test/b.git"),
    *("jdbc:mysql://db/a?user=production&password=@@&ssl=true", "host=db password=@@ dbname=production"),
    *("Driver={a};Uid=production;Pwd={@@};", "jdbc:oracle:thin:a/@@@//db:1521/b", "https://a.test/?api_key=@@"),
    *('<add key="DbPassword" value="@@"/>', '<a password="@@"/>', "<a:Password><![CDATA[@@]]></a:Password>"),
    *("My password is @@.", "**Password:** @@", "| password | @@ |", "with the token `@@` it fails", "Token: @@"),
    *('│ var.db_password is "@@"', 'on a.tf line 3, in resource "local_sensitive_file" "a":\n   3:   content = "@@"'),
    '  ~ resource "aws_ssm_parameter" "a" {\n      ~ value = "@@" -> "@@"\n        name  = "production"\n    }',
    '  ~ env = [\n    ~ {\n        name  = "API_TOKEN"\n      ~ value = "@@" -> "@@"\n      },\n  ]',
    '  + api_keys = [\n      + "@@",\n      - "@@",\n    ]',
    'variable "a" {\n  sensitive = true\n}\n```\nand in a.tfvars:\n```\na = "@@"\nb = "production"',
    'variable "a" {\n  sensitive = true\n}\n$ TF_VAR_a=@@ terraform plan -var "a=@@" -var a=@@ -var b=production',
    'variable "a" {\n  sensitive = true\n}\n{"a": "@@", "b": "production"}',
    'resource "local_sensitive_file" "a" {\n  ...\n  content = "@@',
    '  "b": 1}, {"sensitive": true, "value": "@@"}, {"password": "@@',
    'v1.Secret{Name:"production", Data:map[string][]uint8(nil), StringData:map[string]string{"a":"@@"}}',
    *("The access key that we use in production, @@, is new.", "I gave @@ as the token.", "Recovery Key 3: @@"),
    *("Password for 'https://a.test': @@", "This is the client secret:\n\n    @@", "a secret (**@@**) of ours"),
    *("var.a\n  Token of the bot\n\n  Enter a value: @@\n\nvar.b\n  Enter a value: production", "enable secret 0 @@"),
    'Content-Disposition: form-data; name="api_token"\nContent-Type: text/plain\n\n@@\n--production',
    *('$ kubectl get secret production -o jsonpath={.data}\n{"a":"%%","b":"%%"}', "$ openssl rand -hex 12\n@@"),
    *("$ vault kv get kv/production\nKey    Value\n---    -----\na      @@\nb      @@", "gh auth token\n@@"),
    *("net user production @@ /add", "rabbitmqctl add_user production @@", "snmpwalk -v2c -c @@ production"),
    *("smbclient //a/b -U production%@@", "vault operator unseal @@", "openssl rsa -passin pass:@@ -in production"),
    *("echo '@@' > ~/.token", "printf %s @@ | gcloud secrets create production", "cat <<E >db.password\n@@\nE"),
    *("map[Accept:[production] X-Auth-Token:[@@] Authorization:[Bearer @@]]", "{User:production Password:@@}"),
    *('http.Header{"Authorization":[]string{"Bearer @@"}}', "postgres://production:12/@@@db:5432/a"),
    *("https://a.test/bot12345678:@@/production", "https://a.test/hooks/@@", "https://a.test/production/key/@@"),
    *("<Password>\n  <Value>@@</Value>\n</Password>", 'map[Set-Cookie:[a="@@"; Path=/]]'),
    '{"authorizationConfig": {"headers": [["Accept", "production"], ["X-Api-Key", "@@"]]}}',
    *("<name>db.password</name>\n<value>@@</value>", "db:5432:production:a:@@", "WITH PASSWORD = N'@@';"),
    *("We made a new key, and the old one was @@ until then.", 'resource "a_secret" "b" {\n  value = "@@"\n}'),
]
GIST = "https://gist.github.com/ann/9b1f3c7e5a2d48c6b0e7f1a3d5c98e24"
ORDINARY = [
    '<input type="text" value="a1b2c3d4e5"> <input type="password">',
    "It fails with --password\nTerraform v1.5.7",
    "tool login --password \\\n  --region eu-west-1",
    "tool --no-password\naws_db_instance.db1: Creating...",
    'module.keys.time_rotating.a.rfc3339: planned value cty.StringVal("2023-02-01T00:00:00Z")',
    'keys = { first = "2023-02-01T10:20:30Z" }\ntoken_rotated = "2023-02-01T10:20:30.123+01:00"',
    f"terraform plan\n\n{GIST}",
    f"$ terraform apply -target=random_password.db\n{GIST}",
    f"The log of the secret: {GIST}",
    f"Debug output, without the token:\n{GIST}",
    "* vault_generic_secret.a: 1 error(s) occurred:\n* aws_vpc.password: error creating it",
    "Then pass `--parallelism=1`, as the password `min length` says.\n--- PASS: TestAccELBV2_basic (1.0s)",
    'units {\n  id_token = "hours"\n}\npassword = var.a # 16 characters, see RFC 8265',
    '{"keys": [{"kty": "EC", "kid": "aB3dE5fG7hJ9kL1m", "x": "aB3dE5fG7hJ9kL1mN2oP"}]}',
    "$ terraform state list\nrandom_password.db\n$ terraform import random_string.a b\nImporting...",
    'password_length = 16\nsecret_id = "aB3dE5fG7hJ9kL1m"\nkey = "Name"\nmin_password_age = 86400',
    'password = var.stage == "pr0d-Eu1" ? var.a : lookup(var.b, "pr0d-Eu2", local.c["pr0d-Eu3"])',
    'passwords = { "pr0d-Eu1" = var.a }\nprivate_key = file("${path.module}/Ab1_cD2")',
    'kms_key_id = "1234abcd-12ab-34cd-56ef-1234567890ab"\nkey = "env/Prod2/terraform.tfstate"',
    'secret_arn = "arn:aws:secretsmanager:us-east-1:123456789012:secret:app-uDWAGY"',
    'secret_permissions = ["Get", "List"]\nkey_algorithm = "KEY_ALG_RSA_2048"\nauth_type = "OAuth2"',
    'http_tokens = "required"\nauthorization = "AWS_IAM"\npassword_encryption = "scram-sha-256"',
    'secrets = [{ name = "DB_PASSWORD", valueFrom = "arn:aws:ssm:us-east-1:123456789012:parameter/Db1" }]',
    'resource "random_password" "a" {\n  length = 16\n  override_special = "!#$%&*()-_=+[]"\n}',
    'resource "local_file" "a" {\n  content = "aB3dE5fG7hJ9kL1m"\n}\nvariable "b" {\n  default = "aB3dE5fG7hJ9"\n}',
    'variable "content" {\n  sensitive = true\n}\nresource "local_file" "a" {\n  content = "aB3dE5fG7hJ9"\n}',
    "random_password.db: Creating...\naws_secretsmanager_secret.db: Refreshing state... [id=aB3dE5fG7hJ9kL1m]",
    "Password: must be at least 12 characters\nThe password is rejected. My token was refreshed2day",
    "terraform import random_string.a aB3dE5fG7hJ9\nmysql -h db -P 3306 -p\ndocker run -p 8080:80 -u 1000:1000 a",
    "kind: ConfigMap\ndata:\n  a: YUIzZEU1Zkc3aEo5\nsecretName: db-Tls1\nsecretKeyRef:\n  name: db1\n  key: password",
    "git@github.com:acme/a.git nginx:1.25.3@sha256:0123 github.com/acme/a/v2@v2.10.1/b.go:12 ssh://git@a.test:22/b",
    'password = $DB_PASSWORD\ntoken: ${{ secrets.TOKEN }}\npassword = "{{ vault_password }}"',
    '<masked password> password = "<masked secret>" token=<masked cloud key>',
    "Error: reading API token (aB3dE5fG7hJ9kL1m): not found\n│ The token aa of aB3dE5fG7hJ9kL1m is gone",
    "The token broke in 9b1f3c7e5a2d48c6b0e7f1a3d5c98e249b1f3c7e, request ID aB3dE5fG7hJ9kL1m, see Acme/a#1234.",
    "The password is lost by DescribeDBInstancesV2Pages on Windows2019, since v5.1.0! Ask Ann2@example.com.",
    "My password works. The pool aB3dE5fG7hJ9kL1m does not. Secret production-database-Ab3dE5 is read.",
    "$ terraform apply -target=random_password.db\na_b.c: Creation complete after 1s (aB3dE5fG7hJ9kL1m)",
    '$ aws secretsmanager list-secrets\n{"Name": "aB3dE5fG7hJ9kL1m", "NextToken": "aB3dE5fG7hJ9kL1mN2"}',
    "http://registry:5000/a1b2c@sha256:0123 http://api:8080/users/ann@a.test https://a.test/tokens/aB3dE5fG7hJ9kL1m",
    'credentials = "acme-0a1b2c3d4e5f.json"\nprivate_key = "id_rsa2.pem"\nkey = "builds/aB3dE5fG7hJ9kL1m.zip"',
    'resource "local_file" "token" {\n  content = "echo $A > b1"\n}\nnet user ann /delete\nEnter a value: yes',
    '{"type": "local_file", "instances": [{"attributes": {"content": "aB3dE5fG7hJ9kL1m"}}]}',
    "With a token the group aB3dE5fG7hJ9kL1m goes, as does ws-aB3dE5fG7hJ9kL1m. A password may have `aA1!@#$%^&*`.",
    'resource "a_dns" "auth" {\n  content = "d1a2b3c4.a.test"\n}\nresource "a_b" "secret" {\n  content = "abc123"\n}',
    'secret_id = "1234abcd-12ab-34cd-56ef-1234567890ab"',
    "| Release | Password | Token id |\n|---|---|---|\n| 1.2.3 | rotated | aB3dE5fG7hJ9kL1m |\n\na | b2c3d4e5 | f",
    "Error: reading Access Token (a1b2c3d4e5): expected password_length to be at least 8, got 1a2b3c4d",
    'password:\nusername2:\nbase64encode("https://a.test/b1c2")\nexpected token to be a string, got number',
]


def planted(shape):
    """The text, and its secrets."""
    chance, values = random.Random(shape), []
    while "@@" in shape or "%%" in shape:
        value = "".join(chance.choices(string.ascii_letters + string.digits, k=24))
        sign = "%%" if "%%" in shape else "@@"
        values.append(base64.b64encode(value.encode()).decode() if sign == "%%" else value)
        shape = shape.replace(sign, values[-1], 1)
    return shape, values


def checked(text, values):
    [result] = masked([text])
    assert [value for value in values if value[:8] in result or value[-8:] in result] == [], result
    assert result.count("production") == text.count("production"), result
    assert result.count("\n") == text.count("\n")
    assert masked([result]) == [result]
    return result


@pytest.mark.parametrize("shape", HCL)
def test_hcl_is_masked_and_still_parses(shape):
    parse(checked(*planted(shape)) + "\n")


@pytest.mark.parametrize("shape", JSON)
@pytest.mark.parametrize(
    "written",
    [
        lambda text: text,
        lambda text: json.dumps(json.loads(text), indent=2),
        lambda text: json.dumps({"a": text}),
        lambda text: json.dumps({"a": json.dumps({"b": json.dumps(json.loads(text), indent=2)})}),
    ],
    ids=["plain", "indented", "in a string", "in two strings"],
)
def test_json_is_masked_and_still_parses(written, shape):
    text, values = planted(shape)
    json.loads(checked(written(text), values))


@pytest.mark.parametrize("shape", YAML)
def test_yaml_is_masked_and_still_parses(shape):
    text, values = planted(shape)
    list(yaml.safe_load_all(checked(text, values)))
    checked(f'resource "a_b" "c" {{\n  a = <<-E\n    {text.replace(chr(10), chr(10) + "    ")}\n  E\n}}', values)
    json.loads(checked(json.dumps({"a": f"{text}\n"}), values))


@pytest.mark.parametrize("shape", [*OTHERS, *HCL, *YAML])
@pytest.mark.parametrize("around", ["{}", "It's {{ so:\n```\n{}\n```\nThanks"], ids=["bare", "fenced"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["lf", "crlf"])
def test_it_is_masked_wherever_it_is_pasted(line_end, around, shape):
    text, values = planted(shape)
    checked(around.format(text).replace("\n", line_end), values)


@pytest.mark.parametrize("text", ORDINARY)
def test_ordinary_values_are_left(text):
    assert masked([text]) == [text]


@pytest.mark.parametrize(
    "value", ["hunter", "correct horse battery", "Tr0ub4dor&3", "pa$$w0rd", "12345678", "/aB3+/x9"]
)
@pytest.mark.parametrize(
    "shape", ['password = "{}"', "db:\n  password: {}", "export DB_PASSWORD='{}'", 'api_token = "{}"']
)
def test_a_password_need_not_look_random(shape, value):
    assert value not in masked([shape.format(value)])[0]


@pytest.mark.parametrize(
    ("shape", "value"),
    [
        ("The password that we tried first, {}, was refused.", "Autumn-2031!"),
        ("We changed the password of the database to {} by hand.", "Autumn2031"),
        ("I log in as admin/{} there.", "Autumn-2031!"),
        ('variable "a" {{\n  description = "The root password"\n  default = "{}"\n}}', "Autumn-2031!"),
        ('password = "{}"', "hunter2.json"),
        ("role_id=a secret_id={}", "1234abcd-12ab-34cd-56ef-1234567890ab"),
        *(
            (shape, "Tr0ub4dor-horse")
            for shape in (
                "| User | **Password** |\n|:--|---|\n| ann | none |\n| bob | `{}` |",
                "Access key ID,Secret access key\r\nann,{}\r\n",
                "user\tpassword\nann\t{}",
                "Error: expected length of admin_password to be in the range (1 - 8), got {}",
                'Error: "password" cannot be longer than 8 characters: "{}"',
                'Error: "auth_token" ("{}") must be shorter',
                "Password:\n{}",
                'db\\_password\\_wo = "{}"',
                'Password: (*string)(0xc0001)((len=15) "{}"),',
                'kennwort = "{}"',
                'mot_de_passe = "{}"',
                "密码：{}",
                "password：{}",
                'req.SetBasicAuth("ann", "{}")',
                'base64encode("ann:{}")',
                "echo -n ann:{} | base64",
                '["mysql", "-p{}"]',
                "pre-shared-key {}",
            )
        ),
    ],
)
def test_a_secret_that_looks_like_something_else_is_found_by_its_company(shape, value):
    assert MASK.sub("?", masked([shape.format(value)])[0]) == shape.format("?")


def test_a_password_that_a_person_made_up_is_found_in_a_sentence():
    assert masked(["Use ann and password Autumn-2031! there."]) == ["Use ann and password <masked password> there."]


@pytest.mark.parametrize(
    "piece",
    [
        "auth=(",
        "password=a'",
        "password = [",
        '"token":{',
        "password:\n ",
        "<<A\n{",
        '"${',
        "sensitive(",
        '\\"',
        "://a:",
    ],
)
def test_hostile_text_is_masked_like_any_other(piece):
    assert VALUE not in masked([f'password = {piece * 5000}\nA\n```\nsecret_key = "{VALUE}"'])[0]


def test_a_number_becomes_a_string():
    assert masked(['{"password": 83920174}']) == ['{"password": "<masked password>"}']


@pytest.mark.parametrize(
    "token",
    [
        f"glpat-{VALUE}",
        f"dop_v1_{VALUE}",
        f"npm_{VALUE}{VALUE[:12]}",
        f"dckr_pat_{VALUE}Ab1",
        f"SG.{VALUE[:22]}.{VALUE}{VALUE[:19]}",
    ],
    ids=lambda it: it[:3],
)
def test_a_token_is_known_by_its_shape_alone(token):
    assert masked([f"It says ({token}). Is {token}, then?"]) == ["It says (<masked token>). Is <masked token>, then?"]


def test_different_secrets_stay_different_and_equal_ones_equal():
    first, second = masked([f'password = "{VALUE}"\npassword = "other-{VALUE[::-1]}"', f'api_key = "{VALUE}"'])
    assert first == 'password = "<masked password>"\npassword = "<masked password 2>"'
    assert second == 'api_key = "<masked password>"'
    assert masked([f'{first}\npassword = "{VALUE}"'])[0].endswith('"<masked password 3>"')
    assert MASK.findall(first) == ["password", "password"]


@pytest.mark.parametrize(
    "spelled",
    [
        lambda it: it,
        lambda it: quote(it, safe=""),
        lambda it: json.dumps(it)[1:-1],
        *(lambda it, user=user: base64.b64encode(f"{user}{it}".encode()).decode() for user in ("", "a:", "ann:")),
        lambda it: ", ".join(map(hex, it.encode())),
    ],
)
def test_a_secret_that_is_found_once_is_masked_in_every_text_and_spelling(spelled):
    value = f'{VALUE}&"/'
    others = [f'token = "{VALUE[::-1]}{number}"' for number in range(200)]
    *_, result = masked([*others, f"export PASSWORD='{value}'", f"Error: {spelled(value)} was refused"])
    assert MASK.sub("", result) == "Error:  was refused"


def test_a_variable_is_sensitive_in_another_post_too():
    assert masked(['variable "a" {\n  sensitive = true\n}', f'a = "{VALUE}"'])[1] == 'a = "<masked secret>"'


def test_base64_that_holds_a_secret_is_masked():
    script = base64.b64encode(f"#!/bin/sh\nexport DB_PASSWORD={VALUE}\n".encode()).decode()
    assert masked([f'user_data = "{script}"']) == ['user_data = "<masked encoded secret>"']
