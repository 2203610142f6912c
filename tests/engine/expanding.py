"""Configurations that expand too far, and some that only seem to."""

PAIRS = "setproduct(range(50), range(50))"


def resource(*lines, name="a"):
    return "\n".join([f'resource "local_file" "{name}" {{', *lines, "}\n"])


def dynamic(name, source, *inside):
    return "\n".join([f'dynamic "{name}" {{', f"for_each = {source}", "content {", *inside, "}", "}"])


def local_values(*lines):
    return "\n".join(["locals {", *lines, "}\n"])


DOUBLED = local_values("v0 = [1]", *(f"v{n + 1} = concat(local.v{n}, local.v{n})" for n in range(60)))
TOO_LARGE = {
    "2,000 instances": [
        resource("count = 2001"),
        resource("count = 1e999"),
        resource('count = "1000000"'),
        resource("count = pow(10, 6)"),
        resource("count = 1500") + resource("count = 1500", name="b"),
        'variable "n" {\ndefault = 1000\n}\n' + local_values("n = var.n * var.n") + resource('count = "${local.n}"'),
        'variable "o" {\ndefault = { on = true, n = [5000] }\n}\n' + resource('count = var.o.on ? var.o["n"][0] : 0'),
        resource(f"count = length({PAIRS})"),
        resource(f'for_each = {{ for p in {PAIRS} : "${{p[0]}}-${{p[1]}}" => p }}'),
        resource('for_each = toset(flatten([for a in range(50) : [for b in range(50) : format("%d-%d", a, b)]]))'),
        resource('for_each = merge([for a in range(50) : { for b in range(50) : "${a}.${b}" => 1 }]...)'),
    ],
    "20,000 dynamic blocks": [
        resource(dynamic("a", "range(30)", dynamic("b", "range(30)", dynamic("c", "range(30)")))),
        resource("count = 100", "b {", dynamic("a", "range(300)"), "}"),
        local_values("all = [for a in range(200) : { inner = range(200) }]")
        + resource(dynamic("a", "local.all", dynamic("b", "a.value.inner"))),
    ],
    "500,000 values": [
        resource("content = jsonencode(setproduct(range(1000), range(1000), range(1000)))"),
        local_values("a = [for a in range(1000) : [for b in range(1000) : range(1000)]]"),
        DOUBLED,
    ],
}
WITHIN = [
    resource("count = 2000", *(f'a{n} = "name-${{count.index}}"' for n in range(200))),
    resource(dynamic("a", "setproduct(range(100), range(100))", "b = a.value[0]")),
    'variable "on" {\ndefault = false\n}\n' + resource("count = var.on ? 5000 : 0"),
    resource("count = min(5000, 3)"),
    resource("count = other.thing.size > 1 ? 5000 : 0"),
    resource(f'for_each = {{ for p in {PAIRS} : "${{p[0]}}-${{p[1]}}" => p if p[0] == p[1] }}'),
    resource(f'for_each = {{ for p in {PAIRS} : "${{p[0]}}-${{p[1]}}" => p if contains(p, 1) }}'),
    resource(f'for_each = toset([for p in {PAIRS} : "n${{p[0]}}"])'),
    resource(f"for_each = {{ for p in {PAIRS} : upper(p[0]) => p... }}"),
    resource("count = length(range(1000000))"),  # Terraform's own error, which a report can be about
    resource("count = 1 / 0", "a = count.b.c[3]"),
    local_values("a = local.b", "b = local.a") + resource("count = local.a"),
    resource("count = 1" + " * 1" * 3000),
    resource("count = = 5000"),
]
