"""The anti-aircraft gun, and the jets that are sent against it."""
