"""Every size, space, weight and page-break penalty in the books. Lengths are in points."""
