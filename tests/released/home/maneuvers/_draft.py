raise SystemExit("A file whose name begins with an underscore is never run")
