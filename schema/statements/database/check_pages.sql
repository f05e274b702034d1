-- The first fault is enough.
PRAGMA quick_check(1);
