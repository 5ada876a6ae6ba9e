"""Playing to learn: a practice chase, a small scene, or a worked example."""
