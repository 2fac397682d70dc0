package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"mime"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
)

// startServer runs serve until the test ends, and returns the address that it prints.
func startServer(t *testing.T, args ...string) string {
	t.Helper()
	ctx, interrupt := context.WithCancel(context.Background())
	out, stdout := io.Pipe()
	done := make(chan exitStatus, 1)
	go func() {
		defer stdout.Close()
		done <- run(ctx, append([]string{"serve"}, args...), stdout, io.Discard)
	}()
	t.Cleanup(func() {
		if interrupt(); <-done != exitDone {
			t.Error("serve did not end well")
		}
	})
	line, _ := bufio.NewReader(out).ReadString('\n')
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/\n$`).MatchString(line) {
		t.Fatalf("serve printed %q", line)
	}
	return strings.TrimSpace(line)
}

func fetch(t *testing.T, url string) (http.Header, []byte) {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s, %v: %s", url, response.Status, err, body)
	}
	return response.Header, body
}

func TestServedKitIsWhatItsCommandBuilds(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("../../docs/examples")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	game := startServer(t, "harbour", "--seed", "random", "--paper", "a3", "--gap", "2mm", "--no-guide", "--lang", "pseudo,en", "--draft") + "games/harbour/"
	const query = "?paper=letter&players=3&backs=fold"
	var pieces struct{ Command string }
	_, answer := fetch(t, game+"pieces"+query)
	if err := json.Unmarshal(answer, &pieces); err != nil {
		t.Fatal(err)
	}
	header, served := fetch(t, game+"kit.pdf"+query)
	_, disposition, _ := mime.ParseMediaType(header.Get("Content-Disposition"))

	var messages strings.Builder
	if run(t.Context(), strings.Fields(pieces.Command)[1:], io.Discard, &messages) != exitDone {
		t.Fatalf("%s: %s", pieces.Command, &messages)
	}
	if built, err := os.ReadFile("out/" + disposition["filename"]); err != nil || string(built) != string(served) {
		t.Errorf("%s does not give the download: %v", pieces.Command, err)
	}
}

func TestServeOnAPortInUse(t *testing.T) {
	address := startServer(t)
	port := strings.TrimSuffix(address[strings.LastIndex(address, ":")+1:], "/")
	var messages strings.Builder
	if status := run(t.Context(), []string{"serve", "--port", port}, io.Discard, &messages); status != exitFaulty || !strings.Contains(messages.String(), "another --port") {
		t.Errorf("status %d: %s", status, &messages)
	}
}
