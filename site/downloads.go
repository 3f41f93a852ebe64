package site

func (r *renderer) addDownloads(*fileList, *edition) {}
