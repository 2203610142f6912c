"""The whole data set in one file, which any later release can restore on either database."""
