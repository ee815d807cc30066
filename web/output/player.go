//go:build js

package output

import (
	"cmp"
	"fmt"
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/basisbook/basisbook/core/view"
	"github.com/basisbook/basisbook/web/icon"
)

// playerView plays one of several tracks, and keeps its place when the listener switches.
type playerView struct {
	app.Compo
	section
	Input input[*view.Player]

	ctx app.Context
	listeners
	spectrogram surface

	track   int
	playing bool    // the user's wish; the sound may still be on its way
	voice   *voice  // nil in silence
	place   float64 // seconds, while there is no voice
	seconds float64
	clips   map[int]*clip // nil while on its way
	ticking bool
	problem string
}

// sounding is the player that was last started. Starting another pauses it.
var sounding *playerView

func (p *playerView) OnMount(ctx app.Context) {
	p.ctx = ctx
	root := p.JSValue()
	p.spectrogram.drawn = func() {
		area := p.spectrogram.scene.Area
		for property, pixels := range map[string]float64{"--left": area.Left, "--top": area.Top, "--width": area.Width(), "--height": area.Height()} {
			setPixels(p.spectrogram.stage, property, pixels)
		}
	}
	p.spectrogram.attach(find(root, ".output-spectrogram"))
	p.spectrogram.followPointer()
	p.on(p.spectrogram.canvas, "click", func(e app.Value) {
		if scene := p.spectrogram.scene; scene != nil {
			p.seek((p.spectrogram.locate(e).X - scene.Area.Left) / scene.Area.Width())
		}
	})
	slider := find(root, ".output-slider")
	p.on(slider, "input", func(app.Value) { p.seek(slider.Get("valueAsNumber").Float() / 200) })
	p.OnUpdate(ctx)
}

func (p *playerView) OnDismount() {
	p.pause()
	if p.clips = nil; sounding == p {
		sounding = nil
	}
	p.release()
	p.spectrogram.detach()
}

// OnUpdate goes on playing, from the same place, with the new result's sound.
func (p *playerView) OnUpdate(app.Context) {
	p.clips, p.problem = map[int]*clip{}, ""
	if p.track >= len(p.Input.value.Tracks) {
		p.track = 0
		p.pause()
	}
	p.choose(p.track)
}

func (p *playerView) current() view.Track {
	if tracks := p.Input.value.Tracks; p.track < len(tracks) {
		return tracks[p.track]
	}
	return view.Track{}
}

func (p *playerView) choose(track int) {
	p.track = track
	p.spectrogram.show(p.current().Spectrogram)
	if p.playing {
		p.sound()
	}
}

func (p *playerView) toggle(track int) {
	if p.playing && track == p.track {
		p.pause()
		return
	}
	if sounding != nil && sounding != p {
		sounding.pause()
		sounding.clips = map[int]*clip{}
		sounding.ctx.Update()
	}
	wakeAudio()
	sounding, p.playing, p.problem = p, true, ""
	p.choose(track)
}

func (p *playerView) position() float64 {
	if p.voice != nil {
		return p.voice.position()
	}
	return p.place
}

func (p *playerView) silence() {
	if p.voice != nil {
		p.place = p.position()
		p.voice.stop()
		p.voice = nil
	}
}

func (p *playerView) pause() {
	p.silence()
	p.playing = false
}

// sound switches to the chosen track if it is at hand. Until then the old one plays on.
func (p *playerView) sound() {
	c := p.clips[p.track]
	if c == nil {
		p.fetch(p.track)
		return
	}
	p.silence()
	if p.seconds = c.seconds; p.place >= c.seconds {
		p.place = 0
	}
	p.voice = c.play(p.place)
	if !p.ticking {
		p.tick()
	}
	const mostAhead = 600 // seconds of sound to hold, so that a switch is instant
	if tracks := len(p.Input.value.Tracks); c.seconds*float64(tracks) <= mostAhead {
		for track := range tracks {
			p.fetch(track)
		}
	} else {
		p.clips = map[int]*clip{p.track: c}
	}
}

func (p *playerView) fetch(track int) {
	if _, asked := p.clips[track]; asked {
		return
	}
	p.clips[track] = nil
	version := p.Input.version
	p.Input.host.Sound(p.Input.value.Tracks[track], func(sound *view.Sound) {
		if _, wanted := p.clips[track]; !wanted || version != p.Input.version {
			return
		}
		switch p.clips[track] = newClip(sound); {
		case p.clips[track] == nil:
			delete(p.clips, track)
			p.pause()
			p.problem = "This track has no sample rate or no samples, so it cannot be played."
			p.ctx.Update()
		case p.playing && track == p.track:
			p.sound()
		}
	})
}

// seek goes to a share of the way through.
func (p *playerView) seek(share float64) {
	p.silence()
	p.place = max(0, min(share, 0.999)) * p.seconds
	p.showPosition()
	if p.playing {
		p.sound()
	}
}

func (p *playerView) tick() {
	if p.voice != nil && p.position() >= p.voice.seconds {
		p.pause()
		p.place = 0
		p.ctx.Update()
	}
	if p.Mounted() {
		p.showPosition()
	}
	if p.ticking = p.voice != nil; p.ticking {
		nextFrame(p.tick)
	}
}

func clock(seconds float64) string {
	tenths := int(math.Round(seconds * 10))
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}

func (p *playerView) showPosition() {
	if !(p.seconds > 0) {
		return
	}
	root, share := p.JSValue(), min(p.position()/p.seconds, 1)
	text, slider := clock(p.position())+" / "+clock(p.seconds), find(root, ".output-slider")
	root.Get("style").Call("setProperty", "--played", share)
	find(root, ".output-clock").Set("textContent", text)
	slider.Set("value", share*200)
	if p.voice == nil { // a screen reader would talk over the sound
		slider.Call("setAttribute", "aria-valuetext", text)
	}
}

func (p *playerView) Render() app.UI {
	player := p.Input.value
	tracks := make([]app.UI, len(player.Tracks))
	for i, track := range player.Tracks {
		tracks[i] = p.renderTrack(i, track)
	}
	current := p.current()
	spectrogram := cmp.Or(current.Spectrogram, &view.Figure{})
	title := "Spectrogram of " + current.Label
	return app.Div().Class("output-player").Role("group").Aria("label", cmp.Or(player.Title, "Player")).Body(
		header(player.Title),
		app.Div().Class("output-tracks").Body(tracks...),
		app.Div().Class("output-track output-seek").Body(
			app.Span().Class("output-clock"),
			app.Input().Type("range").Class("output-slider").Max(200).Attr("step", "any").Aria("label", "Position in the sound"),
		),
		app.P().Class("output-caption").Role("status").Text(p.problem),
		app.Figure().Class("output-figure output-spectrogram").Hidden(current.Spectrogram == nil).Body(
			header(title, &exporter{Of: &p.spectrogram}), stage(title), app.FigCaption().Text(spectrogram.Caption),
		),
	)
}

func (p *playerView) renderTrack(i int, track view.Track) app.UI {
	row, verb, picture := app.Div().Class("output-track"), "Play", "play"
	if i == p.track {
		row.Class("output-current")
		if p.playing {
			verb, picture = "Pause", "pause"
		}
	}
	save := func() {
		track := p.Input.value.Tracks[i]
		p.Input.host.Save(view.SaveRequest{Table: track.Table, Format: "wav", Column: track.Column})
	}
	return row.Body(
		button("quiet output-play", "play", func() { p.toggle(i) }).Aria("label", verb+" "+track.Label).Title("%s", track.Label).
			Body(app.Span().Class("output-disc").Body(icon.Of(picture)), app.Span().Class("output-name").Text(track.Label)),
		&waveform{Input: given(p.Input.version, p.Input.host, track), Player: p, Track: i},
		button("quiet", "save", save).Aria("label", "Save "+track.Label+" as WAV").Title("Save as WAV").Body(icon.Of("download"), app.Span().Text("WAV")),
	)
}
