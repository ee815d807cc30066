//go:build js

package output

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/core/wire"
	"github.com/basisbook/basisbook/wasm/bridge"
)

// audioContext is made on the first press of a play button, since browsers allow no sound before one.
var audioContext app.Value

func wakeAudio() {
	if audioContext == nil {
		audioContext = app.Window().Get("AudioContext").New()
	}
	audioContext.Call("resume")
}

func audioClock() float64 { return audioContext.Get("currentTime").Float() }

// clip is a sound that the browser holds.
type clip struct {
	buffer  app.Value
	speed   float64 // makes up for a sample rate that the browser would refuse
	seconds float64
}

// newClip returns nil for a sound with no samples or no rate.
func newClip(sound *view.Sound) *clip {
	if sound == nil || len(sound.Channels) == 0 || len(sound.Channels[0]) == 0 || !(sound.SampleRate > 0) {
		return nil
	}
	length, rate := len(sound.Channels[0]), max(8000, min(sound.SampleRate, 96000)) // the range that Web Audio promises
	buffer := audioContext.Call("createBuffer", len(sound.Channels), length, rate)
	for c, samples := range sound.Channels {
		buffer.Call("copyToChannel", app.Window().Get("Float32Array").New(bridge.Buffer(wire.Bytes(samples))), c)
	}
	return &clip{buffer, sound.SampleRate / rate, float64(length) / sound.SampleRate}
}

// voice is a clip while it sounds.
type voice struct {
	*clip
	source, volume app.Value
	began          float64 // the audio clock's reading at the clip's start
}

// fade is the time, in seconds, that a start or stop is spread over so that it does not click.
const fade = 0.012

func (c *clip) play(from float64) *voice {
	v := &voice{clip: c, source: audioContext.Call("createBufferSource"), volume: audioContext.Call("createGain"), began: audioClock() - from}
	v.source.Set("buffer", c.buffer)
	v.source.Get("playbackRate").Set("value", c.speed)
	v.source.Call("connect", v.volume).Call("connect", audioContext.Get("destination"))
	v.ramp(0, 1)
	v.source.Call("start", 0, from*c.speed)
	return v
}

func (v *voice) ramp(from, to float64) {
	v.volume.Get("gain").Call("setValueAtTime", from, audioClock()).Call("linearRampToValueAtTime", to, audioClock()+fade)
}

func (v *voice) position() float64 { return audioClock() - v.began }

func (v *voice) stop() {
	v.ramp(1, 0)
	v.source.Call("stop", audioClock()+fade)
}
