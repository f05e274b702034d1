SELECT name0, name1 FROM pair;
