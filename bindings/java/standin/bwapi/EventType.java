package bwapi;

public enum EventType { MatchFrame, NukeDetect, UnitEvade, UnitDestroy }
