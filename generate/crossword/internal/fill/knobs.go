package fill

var NarrowSize, StaleLetters = 400, 14
var R0, RG, G0, GD, Decay = 160, 20, 36, 80, 87
var Base, WA, Del, Deg = 18, 30, 32, 58
var Noise, Samp, Kap = 96, 600, 16
var PG, PG2, PS, PN, PN2, PT = 30, 30, 100, 25, 40, 6
var Work, WorkCap int
var Knobs = map[string]*int{"ns": &NarrowSize, "sl": &StaleLetters, "r0": &R0, "rg": &RG, "g0": &G0, "gd": &GD, "dec": &Decay, "base": &Base, "wa": &WA, "del": &Del, "deg": &Deg, "noise": &Noise, "samp": &Samp, "kap": &Kap, "pg": &PG, "pg2": &PG2, "ps": &PS, "pn": &PN, "pn2": &PN2, "pt": &PT}
