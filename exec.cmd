@rem Windows has no `exec`, with which the scripts in package.json let the server hear SIGTERM elsewhere.
@%*
