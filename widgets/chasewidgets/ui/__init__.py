"""What any panel is made of: markup, fields, charts, drawings and browser storage."""
