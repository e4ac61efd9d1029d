"""The workshop's routes, which are all the host's."""
