var replayPath = '../replays/';
var detailedResults = [
{"Round/Game": "0 / 00000", "WinnerName": "Alpha", "LoserName": "Beta", "Crash": "", "Timeout": "", "Map": "Benzene", "Duration": "00:08:20", "W Score": 9000, "L Score": 4000, "Start": "20190301_120000", "Finish": "20190301_120050"},
{"Round/Game": "0 / 00001", "WinnerName": "Beta", "LoserName": "Gamma", "Crash": "Gamma", "Timeout": "", "Map": "Benzene", "Duration": "00:05:00", "W Score": 3000, "L Score": 3500, "Start": "20190301_120100", "Finish": "20190301_120150"},
{"Round/Game": "0 / 00002", "WinnerName": "Alpha", "LoserName": "Gamma", "Crash": "", "Timeout": "Gamma", "Map": "Python", "Duration": "00:06:40", "W Score": 2000, "L Score": 8000, "Start": "20190301_121000", "Finish": "20190301_121050"},
{"Round/Game": "0 / 00003", "WinnerName": "Gamma", "LoserName": "Alpha", "Crash": "", "Timeout": "", "Map": "Python", "Duration": "01:00:00", "W Score": 60000, "L Score": 50000, "Start": "20190301_122000", "Finish": "20190301_122050"},
{"Round/Game": "0 / 00004", "WinnerName": "Alpha", "LoserName": "Beta", "Crash": "unknown", "Timeout": "", "Map": "Python", "Duration": "00:00:00", "W Score": 0, "L Score": 0, "Start": "20190301_123000", "Finish": "20190301_123050"}
];
