"""The cadet: quick rules of thumb, and no search. All its sums are in whole numbers."""
