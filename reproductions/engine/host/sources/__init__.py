"""Where binaries come from. A program is "terraform", "opentofu" or a provider's "namespace/name"."""
