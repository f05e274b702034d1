var replayPath = '../replays/';
var frameLimits = [{"timeInMS":55,"frameCount":320}];
var detailedResults = [
{"gameID":0,"round":0,"bots":["Alpha","Beta"],"scores":[9000,4000],"host":0,"winner":0,"crash":-1,"timeout":-1,"map":"(2)Benzene.scx","gameEndType":"NORMAL","duration":"00:08:20","start":"20190301_120000","finish":"20190301_120050"},
{"gameID":1,"round":0,"bots":["Beta","Gamma"],"scores":[3000,3500],"host":0,"winner":0,"crash":1,"timeout":-1,"map":"(2)Benzene.scx","gameEndType":"STARCRAFT_CRASH","duration":"00:05:00","start":"20190301_120100","finish":"20190301_120150"},
{"gameID":2,"round":0,"bots":["Gamma","Alpha"],"scores":[8000,2000],"host":0,"winner":1,"crash":-1,"timeout":0,"map":"(4)Python.scx","gameEndType":"NORMAL","duration":"00:06:40","start":"20190301_121000","finish":"20190301_121050"},
{"gameID":3,"round":0,"bots":["Alpha","Gamma"],"scores":[50000,60000],"host":0,"winner":1,"crash":-1,"timeout":-1,"map":"(4)Python.scx","gameEndType":"NORMAL","duration":"01:00:00","start":"20190301_122000","finish":"20190301_122050"},
{"gameID":4,"round":0,"bots":["Beta","Alpha"],"scores":[0,0],"host":0,"winner":1,"crash":0,"timeout":-1,"map":"(4)Python.scx","gameEndType":"STARCRAFT_NEVER_DETECTED","duration":"00:00:00","start":"20190301_123000","finish":"20190301_123050"}
];
