"""What the reader and the engine share to mask secrets, and the masking that needs a provider's schema."""
