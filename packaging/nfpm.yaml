# The Debian package. packaging/release sets ARCH, VERSION and MAINTAINER,
# and FILES to an archive's contents.
name: kitpress
arch: ${ARCH}
version: ${VERSION}
version_schema: none
section: games
priority: optional
maintainer: ${MAINTAINER}
license: MIT
description: |
  compiler of board games into kits to print, cut and play
  kitpress turns a game written in YAML, or a spreadsheet of cards, into a PDF
  of cards, boards, money and rules. Five games come with it.
contents:
  - {src: "${FILES}/kitpress", dst: /usr/bin/kitpress, expand: true}
  - {src: "${FILES}/kitpress.1.gz", dst: /usr/share/man/man1/kitpress.1.gz, expand: true}
  - {src: "${FILES}/completions/kitpress.bash", dst: /usr/share/bash-completion/completions/kitpress, expand: true}
  - {src: "${FILES}/completions/kitpress.zsh", dst: /usr/share/zsh/vendor-completions/_kitpress, expand: true}
  - {src: "${FILES}/completions/kitpress.fish", dst: /usr/share/fish/vendor_completions.d/kitpress.fish, expand: true}
  - {src: "${FILES}/LICENSE", dst: /usr/share/doc/kitpress/copyright, expand: true}
  - {src: "${FILES}/*.md", dst: /usr/share/doc/kitpress/, expand: true}
  - {src: "${FILES}/docs", dst: /usr/share/doc/kitpress/docs, type: tree, expand: true}
  - {src: "${FILES}/licenses", dst: /usr/share/doc/kitpress/licenses, type: tree, expand: true}
