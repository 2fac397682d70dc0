package effect

import "kitpress/internal/frame"

// These operations make each pixel from the inputs' pixels at the same place.

func recolor(out, in []Pixel, matrix *frame.ColorMatrix) {
	var rows [4][5]float32
	for c, row := range matrix {
		for i, weight := range row {
			rows[c][i] = float32(weight)
		}
	}
	for i, p := range in {
		if i > 0 && p == in[i-1] {
			out[i] = out[i-1]
			continue
		}
		p = p.straight()
		for c := range rows {
			row := &rows[c]
			out[i][c] = row[0]*p[0] + row[1]*p[1] + row[2]*p[2] + row[3]*p[3] + row[4]
		}
		out[i] = out[i].premultiplied()
	}
}

func transfer(out, in []Pixel, tables *frame.Transfer) {
	for i, p := range in {
		for c, share := range p.straight() {
			out[i][c] = float32(tables[c][uint8(share*255+0.5)]) / 255
		}
		out[i] = out[i].premultiplied()
	}
}

func merge(out []Pixel, inputs [][]Pixel, mode frame.BlendMode) {
	for _, in := range inputs {
		for i, p := range in {
			if p[alpha] > 0 {
				out[i] = Blend(mode, p, out[i])
			}
		}
	}
}

func composite(out, first, second []Pixel, op frame.Composite) {
	kept := func(alone, shared bool, other float32) (share float32) {
		if alone {
			share = 1 - other
		}
		if shared {
			share += other
		}
		return share
	}
	for i, a := range first {
		b := second[i]
		ofA, ofB := kept(op.FirstAlone, op.FirstShared, b[alpha]), kept(op.SecondAlone, op.SecondShared, a[alpha])
		for c := range a {
			out[i][c] = a[c]*ofA + b[c]*ofB
		}
	}
}

func weigh(out, first, second []Pixel, k frame.Arithmetic) {
	product, ofA, ofB, constant := float32(k[0]), float32(k[1]), float32(k[2]), float32(k[3])
	for i, a := range first {
		for c, b := range second[i] {
			out[i][c] = product*a[c]*b + ofA*a[c] + ofB*b + constant
		}
		out[i] = out[i].clamped()
	}
}
