package bwapi;

public enum Order { Nothing, Burrowing }
