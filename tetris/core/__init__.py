"""The rules: a pure function of a setup and time-stamped inputs. No pygame, clock or I/O."""
