"""What people see: the panels, the parts they are made of, and the hosts that run them."""
