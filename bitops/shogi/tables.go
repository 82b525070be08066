package shogi

import (
	"sync"

	"bitflip/bitops/lang"
)

var tablesBuilt sync.Once

// Prepare builds the tables, once. Start and ParseSFEN call it; so must whoever calls an attack
// kernel without a position.
func Prepare() {
	tablesBuilt.Do(func() {
		for line := range lineCount {
			layLine(line)
		}
		markSquares()
		buildSlides()
		buildRays()
		buildSteps()
	})
}

// Tables returns the tables that the kernels read but do not spell out.
func Tables() lang.Tables {
	return lang.Tables{
		"rankShifts": lang.Bind(Prepare, &rankShifts), "rankReach": lang.Bind(Prepare, &rankReach),
		"fileShifts": lang.Bind(Prepare, &fileShifts), "fileReach": lang.Bind(Prepare, &fileReach),
		"risingShifts": lang.Bind(Prepare, &risingShifts), "risingReach": lang.Bind(Prepare, &risingReach),
		"fallingShifts": lang.Bind(Prepare, &fallingShifts), "fallingReach": lang.Bind(Prepare, &fallingReach),
		"kingNeighbours": lang.Bind(Prepare, &kingNeighbours),
	}
}
