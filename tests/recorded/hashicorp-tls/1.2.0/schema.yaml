{sections: null}
