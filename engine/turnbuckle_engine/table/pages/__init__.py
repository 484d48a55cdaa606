"""The journal: who may read and write its pages, and what they may do to them."""
