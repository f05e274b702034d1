SELECT name, name FROM map_spelling ORDER BY name DESC;
