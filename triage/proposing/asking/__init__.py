"""Asks the language model of TFREPRO_MODEL for scenarios. Plain Python, for the command line and the service alike."""
