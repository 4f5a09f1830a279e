package harness

// hashOutput tells encoded texts apart by everything but the order of their objects' members, which many encoders
// leave to chance. It needs no parser, and takes broken text too.
func hashOutput(texts [][]byte) uint64 {
	// The members of an object are summed; all else is hashed in order.
	type level struct {
		isObject         bool
		members, ordered uint64
	}
	var current level
	var outer []level
	for _, text := range texts {
		inString, escaped := false, false
		for _, b := range text {
			switch {
			case inString:
				inString, escaped = escaped || b != '"', !escaped && b == '\\'
			case b == '"':
				inString = true
			case b == '{' || b == '[':
				outer, current = append(outer, current), level{isObject: b == '{'}
			case b == ',' && current.isObject:
				current.members, current.ordered = current.members+current.ordered, mix(0, '{')
				continue
			case (b == '}' || b == ']') && len(outer) > 0:
				closed := current.members + current.ordered
				outer, current = outer[:len(outer)-1], outer[len(outer)-1]
				current.ordered = mix(current.ordered, closed)
			}
			current.ordered = mix(current.ordered, uint64(b))
		}
		current.ordered = mix(current.ordered, '\n')
	}
	return mix(current.members+current.ordered, uint64(len(outer)))
}
