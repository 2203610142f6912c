"""The processes of `tfrepro serve`."""
