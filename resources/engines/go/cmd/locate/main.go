// Command locate reads a user's module, and writes nothing into it. It takes a file with a request, and prints the reply
// on one line.
//
//	locate REQUEST
package main

import (
	"encoding/json"
	"fmt"
	"os"
)

type request struct {
	Module string `json:"module"`
	// Types are to be made importable, with the fields of Retag changed from omitempty to omitzero.
	Types []string `json:"types"`
	Retag []string `json:"retag"`
	// Rank asks instead for the types that cover the most of each of these JSON files.
	Rank []string `json:"rank"`
}

func main() {
	if err := answer(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func answer(file string) error {
	var asked request
	text, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(text, &asked)
	}
	if err != nil {
		return err
	}
	theirs, err := readModule(asked.Module)
	if err != nil {
		return err
	}
	var reply any
	if len(asked.Rank) > 0 {
		reply, err = theirs.rank(asked.Rank)
	} else {
		reply, err = theirs.overlayFor(asked.Types, asked.Retag)
	}
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(reply)
}
