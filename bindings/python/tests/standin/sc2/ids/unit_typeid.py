import enum

UnitTypeId = enum.Enum(
    "UnitTypeId",
    {
        "COMMANDCENTER": 18,
        "SUPPLYDEPOT": 19,
        "BARRACKS": 21,
        "MISSILETURRET": 23,
        "SIEGETANK": 33,
        "SCV": 45,
        "MARINE": 48,
        "MEDIVAC": 54,
        "BANSHEE": 55,
        "RAVEN": 56,
        "BATTLECRUISER": 57,
        "GATEWAY": 62,
        "STARGATE": 67,
        "DARKSHRINE": 69,
        "DARKTEMPLAR": 76,
        "SPAWNINGPOOL": 89,
        "INFESTOR": 111,
        "ORACLE": 495,
        "KD8CHARGE": 830,
    },
)
