#!/bin/sh
# Mails $PUZZLEPRESS_ERROR by SMTP. The mail command cannot send under the systemd unit, which forbids setuid and setgid programs.
# Usage: mail-alert.sh FROM TO SERVER [CURL OPTION...]
#   SERVER is smtps://HOST, or smtp://HOST:587 with the option --ssl-reqd, or smtp://localhost for a mail server on this machine.
#   A login goes in ~/.netrc, with mode 600: machine HOST login NAME password SECRET
set -eu
from=$1 to=$2 server=$3
shift 3

# A file, since curl cannot read a pipe again for a retry.
message=$(mktemp)
trap 'rm -f "$message"' EXIT
crlf() { awk '{ printf "%s\r\n", $0 }'; }
{
	printf '%s\n' "From: $from" "To: $to" "Date: $(date -R)" "Subject: Puzzlepress is failing" \
		"MIME-Version: 1.0" "Content-Type: text/plain; charset=utf-8" "Content-Transfer-Encoding: base64" ""
	# Base64 carries accents and long lines through any server.
	printf '%s\n' "$PUZZLEPRESS_ERROR" | crlf | base64
} | crlf >"$message"

# The path is the name that curl greets the server with. Three tries fit in a hook's minute.
curl --silent --show-error --max-time 15 --retry 2 --retry-connrefused --netrc-optional \
	--mail-from "$from" --mail-rcpt "$to" --upload-file "$message" "$@" "${server%/}/${from#*@}"
