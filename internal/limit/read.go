package limit

// Reading.
const (
	// YAMLMemory is the guard's room while a file is parsed. The parser keeps 170
	// bytes for each of the Values, and up to three copies of the text.
	YAMLMemory = 288 << 20
	// WorkbookElements is of XML, in a workbook's texts, styles and formula chain:
	// enough for every cell to have a text of its own, which takes two, and for the styles.
	WorkbookElements = 5_000_000
)
