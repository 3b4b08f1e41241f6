"""The `hero` command: parse, call, render. The shell, `run` and the demo go through `dispatch` too."""
