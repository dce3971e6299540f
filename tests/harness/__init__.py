"""The library behind the scripts. tests/README.md lists its layers."""
