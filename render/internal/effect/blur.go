package effect

import "math"

// A lineFilter changes a row or a column in place, in a time that hardly depends
// on how far it reaches. What lies beyond the ends is clear. A nil one does nothing.
type lineFilter func(line []Pixel)

func (r *run) eachRow(pixels []Pixel, filter lineFilter) {
	for width := r.bounds.Dx(); filter != nil && len(pixels) > 0; pixels = pixels[width:] {
		filter(pixels[:width])
	}
}

func (r *run) eachColumn(pixels []Pixel, filter lineFilter) {
	if filter == nil {
		return
	}
	width, column := r.bounds.Dx(), make([]Pixel, r.bounds.Dy())
	for x := range width {
		for y := range column {
			column[y] = pixels[y*width+x]
		}
		filter(column)
		for y, p := range column {
			pixels[y*width+x] = p
		}
	}
}

// blurrer returns a Gaussian blur for lines of some length.
func blurrer(deviation float64, length int) lineFilter {
	const unseen, smallestByBoxes = 0.2, 2
	switch {
	case deviation >= smallestByBoxes:
		return boxBlurrer(deviation, length)
	case deviation >= unseen:
		return kernelBlurrer(deviation, length)
	}
	return nil
}

func kernelBlurrer(deviation float64, length int) lineFilter {
	radius := int(math.Ceil(3 * deviation))
	weights, sum := make([]float32, 2*radius+1), float32(0)
	for i := range weights {
		distance := float64(i-radius) / deviation
		weights[i] = float32(math.Exp(-distance * distance / 2))
		sum += weights[i]
	}
	padded := make([]Pixel, length+2*radius)
	return func(line []Pixel) {
		copy(padded[radius:], line)
		for i := range line {
			var r, g, b, a float32
			for j, weight := range weights {
				p := &padded[i+j]
				r, g, b, a = r+p[0]*weight, g+p[1]*weight, b+p[2]*weight, a+p[3]*weight
			}
			line[i] = Pixel{r / sum, g / sum, b / sum, a / sum}
		}
	}
}

// boxBlurrer takes three running averages, as Filter Effects Level 1 describes.
func boxBlurrer(deviation float64, length int) lineFilter {
	// A blur wider than the line is already flat, and only grows fainter.
	limited := min(deviation, float64(2*length))
	strength := limited / deviation
	size := int(limited*3*math.Sqrt(2*math.Pi)/4 + 0.5)
	sizes := [3]int{size, size, size | 1}
	margin := (sizes[0] + sizes[1] + sizes[2] - 3) / 2
	padded := make([]Pixel, length+2*margin)
	return func(line []Pixel) {
		clear(padded)
		copy(padded[margin:], line)
		average(average(average(padded, sizes[0], 1), sizes[1], 1), sizes[2], strength)
		copy(line, padded)
	}
}

// average replaces each pixel by the mean of some that start at it, times a
// strength, and returns those for which there were enough.
func average(line []Pixel, size int, strength float64) []Pixel {
	var r, g, b, a float64
	scale := strength / float64(size)
	for i, p := range line {
		r, g, b, a = r+float64(p[0]), g+float64(p[1]), b+float64(p[2]), a+float64(p[3])
		if i+1 >= size {
			first := &line[i+1-size]
			mean := Pixel{float32(r * scale), float32(g * scale), float32(b * scale), float32(a * scale)}
			r, g, b, a = r-float64(first[0]), g-float64(first[1]), b-float64(first[2]), a-float64(first[3])
			*first = mean
		}
	}
	return line[:len(line)-size+1]
}

// spreader returns the filter that takes each channel's greatest value within a
// distance, or its least.
func spreader(distance float64, length int, least bool) lineFilter {
	radius := whole(distance, 0, length)
	if radius == 0 {
		return nil
	}
	size, padded := 2*radius+1, make([]Pixel, length+2*radius)
	return func(line []Pixel) {
		clear(padded)
		copy(padded[radius:], line)
		// Each pass doubles the stretch that a pixel stands for.
		for covered := 1; covered < size; covered *= 2 {
			for i, other := range padded[min(covered, size-covered):] {
				for c, share := range other {
					if (share < padded[i][c]) == least {
						padded[i][c] = share
					}
				}
			}
		}
		copy(line, padded)
	}
}
