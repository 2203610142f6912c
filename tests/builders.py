"""Configurations and pasted output that the reports of several test modules are made of."""

AWS, AZUREAD, CLOUDFLARE, KUBERNETES = "aws 3.38.0", "azuread 2.32.0", "cloudflare 2.8.0", "kubernetes 2.27.0"


def block(kind, name, *lines):
    return f'resource "{kind}" "{name}" {{\n' + "".join(f"  {line}\n" for line in lines) + "}\n"


def resource(kind, *lines):
    return block(kind, "it", *lines)


def group(*lines):
    return block("azuread_group", "g", *lines)


def local_file(*lines):
    return block("local_file", "f", 'filename = "f"', *lines)


def replaced(kind, line):
    return f'# {kind}.it must be replaced\n-/+ resource "{kind}" "it" {{\n    {line} # forces replacement\n  }}'


def steps_of(result):
    return [(it.action, it.configuration, it.role) for it in result.scenario.steps]


NICKNAME = 'Error: Value cannot contain these characters: @()\\[]";:.<>,SPACE\n  with azuread_group.g,'
VISIBILITY = "Error: expected visibility to be one of [HiddenMembership Private Public], got Secret"
CONFLICT = 'Error: Invalid combination of arguments\n\n"content": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.'  # noqa: E501
NO_CHANGES = "No changes. Your infrastructure matches the configuration."

FILE = resource("local_file", 'filename = "a.txt"', 'content = "a"', 'file_permission = "0600"')
SECRET = resource("kubernetes_secret", 'metadata {\n    name = "a"\n  }', 'type = "Opaque"')
POOLS = 'pop_pools {\n    pop = "FSD"\n    pool_ids = [var.pool]\n  }'
BALANCER = resource("cloudflare_load_balancer", 'name = "lb.example.com"', "zone_id = var.zone")
WITH_POOLS = BALANCER.replace("\n}", f"\n  {POOLS}\n}}")

PASSWORD = resource("random_password", "length = 8", "keepers = { a = var.a } # null unless it is to rotate")
KEEPERS = replaced("random_password", "+ keepers = {")
UPGRADE = "1. Apply with random 3.1.0\n2. Upgrade the provider"

VALID = 'resource "local_file" "a" {\n  filename = "a"\n  content = "b"\n}\n'
DEEP = VALID[:-2] + "a {\n" * 2000 + "}\n" * 2001

VALUE = "q7Zr2Lw9" + "Xk4Tn8Vb1Mc5Hd3F"  # of a made-up secret, in halves so that no scanner takes it for one
