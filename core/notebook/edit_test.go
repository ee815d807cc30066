package notebook

import (
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/basisbook/basisbook/core/view"
)

var testKinds = []view.Kind{
	{Name: DataKind, Files: true},
	{Name: "fit", Inputs: []view.Input{{Name: "data", Label: "Data"}}, Settings: []view.Setting{
		{Name: "seed", Type: view.Integer, Default: "1"},
		{Name: "remove", Type: view.List, Stage: view.Apply},
		{Name: "colour", Type: view.String, Stage: view.Show},
	}},
}

func reading(id string) Cell {
	return Cell{Kind: "fit", Inputs: map[string]view.Ref{"data": {Cell: id}}}
}

// chain is c1 (data), read by c2, read by c3; and c4, which reads c1.
func chain(content string) *Notebook {
	n := New("Chain")
	n.Insert(0, Cell{Kind: DataKind, Files: []File{{Name: "a.csv", Size: int64(len(content)), SHA256: Hash([]byte(content))}}})
	n.Insert(1, reading("c1"))
	n.Insert(2, reading("c2"))
	n.Insert(3, reading("c1"))
	return n
}

func TestOnlyWhatDependsOnAChangeGetsANewKey(t *testing.T) {
	for name, c := range map[string]struct {
		edit                func(*Notebook)
		refit, rerun, shown string
	}{
		"title":   {func(n *Notebook) { n.Cells[1].Title = "Renamed" }, "", "", ""},
		"default": {func(n *Notebook) { n.SpellOut(testKinds) }, "", "", ""},
		"order":   {func(n *Notebook) { n.Move("c4", -1) }, "", "", ""},
		"show":    {func(n *Notebook) { n.Cells[1].Set("colour", "sex") }, "", "", "2"},
		"apply":   {func(n *Notebook) { n.Cells[1].Set("remove", "1") }, "3", "23", "23"},
		"fit":     {func(n *Notebook) { n.Cells[1].Set("seed", "2") }, "23", "23", "23"},
		"file":    {func(n *Notebook) { n.Cells[0].Files = chain("other").Cells[0].Files }, "1234", "1234", "1234"},
	} {
		n := chain("x")
		before := n.Plan(testKinds)
		c.edit(n)
		after := n.Plan(testKinds)
		changed := func(key func(*Node) string) (numbers string) {
			for _, number := range []string{"1", "2", "3", "4"} {
				if key(before["c"+number]) != key(after["c"+number]) {
					numbers += number
				}
			}
			return numbers
		}
		got := []string{changed(func(n *Node) string { return n.FitKey }), changed(func(n *Node) string { return n.Key }), changed(func(n *Node) string { return n.ShowKey })}
		if want := []string{c.refit, c.rerun, c.shown}; !slices.Equal(got, want) {
			t.Errorf("%s changed %q, want %q", name, got, want)
		}
	}
}

func TestADeletedInputIsNeverSilentlyReplaced(t *testing.T) {
	n := chain("x")
	n.Insert(4, reading("c4"))
	n.Insert(5, reading("c5"))
	n.Delete("c4")
	n.Delete("c3")
	n.Delete("c2")
	n.Insert(1, reading("c1"))
	nodes := n.Plan(testKinds)
	if err := nodes["c5"].Err; err == nil || !strings.Contains(err.Error(), "is gone") || !errors.Is(nodes["c6"].Err, ErrUpstream) {
		t.Fatalf("c5: %v; c6: %v", err, nodes["c6"].Err)
	}
}

func TestRandomEditsKeepInputsAboveAndUndoExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		history := NewHistory(chain("x"))
		states := []string{string(history.Current().JSON())}
		for step := range rapid.IntRange(1, 30).Draw(t, "steps") {
			changed := history.Edit("", func(n *Notebook) {
				c := &n.Cells[rapid.IntRange(0, len(n.Cells)-1).Draw(t, "cell")]
				switch rapid.IntRange(0, 2).Draw(t, "edit") {
				case 0:
					n.Insert(rapid.IntRange(0, len(n.Cells)).Draw(t, "at"), reading(c.ID))
				case 1:
					n.Move(c.ID, rapid.SampledFrom([]int{-1, 1}).Draw(t, "by"))
				case 2:
					if c.Kind == "fit" {
						c.Apply(view.Action{Append: map[string][]string{"remove": {strconv.Itoa(step)}}})
					}
				}
			})
			if changed {
				states = append(states, string(history.Current().JSON()))
			}
			for id, node := range history.Current().Plan(testKinds) {
				if node.Err != nil {
					t.Fatalf("%s: %v", id, node.Err)
				}
			}
		}
		for _, want := range slices.Backward(states[:len(states)-1]) {
			if !history.Step(-1) || string(history.Current().JSON()) != want {
				t.Fatal("undo gave another notebook")
			}
		}
		if history.CanStep(-1) {
			t.Fatal("there is more to undo than was done")
		}
	})
}

func TestKeystrokesUndoAsOne(t *testing.T) {
	history := NewHistory(New(""))
	for _, title := range []string{"a", "ab", "abc"} {
		history.Edit("title", func(n *Notebook) { n.Title = title })
	}
	if history.Step(-1); history.Current().Title != "" || !history.Step(+1) || history.Current().Title != "abc" {
		t.Fatalf("the title is %q", history.Current().Title)
	}
}

func TestSoundsThatArriveTogetherShareACell(t *testing.T) {
	if got := Group([]string{"a.csv", "L.WAV", "b.csv", "r.mp3", "c.aac", "d.webm"}); !reflect.DeepEqual(got, [][]int{{0}, {1, 3, 4, 5}, {2}}) {
		t.Fatal(got)
	}
}
