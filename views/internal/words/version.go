package words

import "runtime/debug"

const release = "1.0.0"

// Version returns the release, and the commit if the build knows it.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return release + "+" + setting.Value[:min(len(setting.Value), 7)]
			}
		}
	}
	return release
}
