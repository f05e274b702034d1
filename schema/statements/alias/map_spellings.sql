SELECT name FROM map_spelling;
