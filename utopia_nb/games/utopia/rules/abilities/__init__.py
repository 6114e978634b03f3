"""The special abilities of specializations and non-human origins."""
