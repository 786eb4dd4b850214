"""-U- on paper."""
