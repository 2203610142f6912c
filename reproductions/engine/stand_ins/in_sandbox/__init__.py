"""Programs that run in the sandbox, which has none of the rest of tfrepro."""
