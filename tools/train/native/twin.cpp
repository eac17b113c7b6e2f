// The whole library. As one unit, the headers that these share are compiled once.
#include "fit.cpp"
#include "levels.cpp"
#include "selfplay.cpp"
