"""HCL is edited as text, at offsets from the parse tree: python-hcl2 does not round-trip."""
