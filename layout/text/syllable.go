package text

import (
	"slices"
	"strings"
	"unicode"
)

// Thai, Lao and Khmer put no spaces between words, and their spelling does not
// show the end of every syllable. This file finds the ends that it does show.

const (
	firstThai, firstLao, lastLao = 0x0E01, 0x0E81, 0x0EDF
	firstKhmer, lastKhmerLetter  = 0x1780, 0x17D3
	// coeng sets the next Khmer consonant under the one before.
	coeng = '\u17D2'

	// leadingVowels are written before their consonant, and trailingVowels after it.
	leadingVowels  = "เแโใไເແໂໃໄ"
	trailingVowels = "ะาำๅະາຳຽ"
	// abbreviators repeat or shorten the word before them.
	abbreviators = "ๆฯໆຯៗ"
	// silencers mark a consonant that is written at the end of a syllable, and not spoken.
	silencers = "\u0E4C\u0ECC\u17CD"
	// finals are the Thai and Lao consonants that usually end a syllable.
	finals = "กงดนบมยวກງດນບມຍວ"
	// glides may be the second of two consonants that start a syllable.
	glides = "รลวຣລວ"
)

// silentEndings look like syllables, but mostly end one, as in ชาติ and ភូមិ.
var silentEndings = []string{"ติ", "ตุ", "มิ", "ธิ", "ดิ", "តិ", "តុ", "មិ", "ធិ"}

func isKhmer(r rune) bool { return r >= firstKhmer && r <= lastKhmerLetter || r == 'ៗ' }

// isSoutheastAsian reports whether r is a letter or a mark of Thai, Lao or Khmer.
func isSoutheastAsian(r rune) bool {
	return isKhmer(r) || r >= firstThai && r <= lastLao && unicode.In(r, unicode.L, unicode.M)
}

func among(r rune, set string) bool { return strings.ContainsRune(set, r) }

// areBound reports whether no word can end between two characters.
func areBound(before, after rune) bool {
	return isSoutheastAsian(after) && (unicode.IsMark(after) || among(after, trailingVowels+abbreviators)) ||
		before == coeng || among(before, leadingVowels)
}

// breakUnspacedWords marks the breaks in and round each run of those scripts in a token.
func (s *Shaper) breakUnspacedWords(token []char) {
	for from := 0; from < len(token); from++ {
		if !isSoutheastAsian(s.runes[from]) {
			continue
		}
		to := from + 1
		for to < len(token) && isSoutheastAsian(s.runes[to]) {
			to++
		}
		var words *WordList
		if source := s.text.options.Words; source != nil {
			words = source.WordList()
		}
		for _, at := range words.breaks(s.runes[from:to]) {
			token[from+at-1].breaks = !token[from+at].continues
		}
		// A number or a foreign word is a word of its own.
		if from > 0 && unicode.IsLetter(s.runes[from-1]) && !areBound(s.runes[from-1], s.runes[from]) {
			token[from-1].breaks = !token[from].continues
		}
		if to < len(token) && unicode.In(s.runes[to], unicode.L, unicode.N) {
			token[to-1].breaks = !token[to].continues
		}
		from = to
	}
}

// clustersOf cuts a run into consonants, each with its vowels and marks.
func clustersOf(run []rune) []string {
	var all []string
	from := 0
	for to := 1; to <= len(run); to++ {
		if to == len(run) || !areBound(run[to-1], run[to]) {
			all, from = append(all, string(run[from:to])), to
		}
	}
	return all
}

// hasVowel reports whether a cluster is more than consonants.
func hasVowel(cluster string) bool {
	return strings.ContainsFunc(cluster, func(r rune) bool {
		if isKhmer(r) {
			return r >= 'ឣ' && r <= '\u17C8'
		}
		return unicode.IsMark(r) || among(r, leadingVowels+trailingVowels)
	})
}

// startsSyllable reports whether a syllable surely starts with the i-th cluster, which is not the first.
func startsSyllable(clusters []string, i int) bool {
	this, before := []rune(clusters[i]), []rune(clusters[i-1])
	switch {
	case strings.ContainsAny(clusters[i], silencers) && !among(this[0], leadingVowels):
		return false
	case i == 1 && len(before) == 1:
		return false
	case among(this[0], leadingVowels), among(before[len(before)-1], abbreviators):
		return true
	case !hasVowel(clusters[i]) || slices.Contains(silentEndings, clusters[i]):
		return false
	case isKhmer(this[0]):
		return startsKhmerSyllable(clusters, i)
	case len(before) == 2 && among(before[0], leadingVowels):
		// The vowel may belong to both consonants, as in เปล่า and แหล่ง.
		return false
	case len(before) > 1:
		return true
	}
	// A consonant alone ends the syllable before it, unless it joins this one.
	switch before[0] {
	case 'อ':
		// It ends มือ and เรือ, but starts อยู่ and อนุญาต.
		return strings.ContainsRune(clusters[i-2], '\u0E37')
	case 'ม':
		return !among(this[0], glides+"หนณ")
	}
	return among(before[0], finals) && !among(this[0], glides)
}

func startsKhmerSyllable(clusters []string, i int) bool {
	const nasals, bantoc = "ងញណនម", "\u17CB"
	// In a stack, a nasal or a doubled consonant ends one syllable, and the one under it starts the next.
	if this := []rune(clusters[i]); len(this) > 2 && this[1] == coeng {
		isDoubled := this[2] == this[0] || this[2] == this[0]+1
		if isDoubled || among(this[0], nasals) || slices.Contains(this[2:], coeng) {
			return false
		}
	}
	before := clusters[i-1]
	isFinal := i > 1 && !strings.ContainsRune(before, coeng)
	return hasVowel(before) || strings.ContainsAny(before, bantoc+silencers) || isFinal
}
