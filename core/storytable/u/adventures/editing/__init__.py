"""Writing an adventure without seeing its Twee. A draft is immutable, and a change gives the next one."""
